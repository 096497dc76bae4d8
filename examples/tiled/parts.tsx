<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Trails parts" tilewidth="64" tileheight="64" tilecount="48" columns="8">
 <image source="parts.png" width="512" height="384"/>
 <tile id="0" type="ground"/>
 <tile id="1" type="block"/>
 <tile id="2" type="ledge"/>
 <tile id="3" type="slick"/>
 <tile id="4" type="belt"/>
 <tile id="5" type="spikes"/>
 <tile id="6" type="bramble"/>
 <tile id="7" type="bog"/>
 <tile id="8" type="veil"/>
 <tile id="9" type="tick_block"/>
 <tile id="10" type="tock_block"/>
 <tile id="11" type="sun_block"/>
 <tile id="12" type="moon_block"/>
 <tile id="13" type="bell_block"/>
 <tile id="14" type="crumble"/>
 <tile id="15" type="door"/>
 <tile id="16" type="start"/>
 <tile id="17" type="exit"/>
 <tile id="18" type="checkpoint"/>
 <tile id="19" type="sign">
  <properties>
   <property name="text" value="Hello!"/>
  </properties>
 </tile>
 <tile id="20" type="ember"/>
 <tile id="21" type="orb"/>
 <tile id="22" type="piece"/>
 <tile id="23" type="key"/>
 <tile id="24" type="spring"/>
 <tile id="25" type="wisp"/>
 <tile id="26" type="bell">
  <properties>
   <property name="seconds" type="float" value="4"/>
  </properties>
 </tile>
 <tile id="27" type="tube"/>
 <tile id="28" type="platform">
  <properties>
   <property name="seconds" type="float" value="4"/>
  </properties>
 </tile>
 <tile id="29" type="raft">
  <properties>
   <property name="seconds" type="float" value="4"/>
  </properties>
 </tile>
 <tile id="30" type="wind">
  <properties>
   <property name="reach" type="float" value="8"/>
  </properties>
 </tile>
 <tile id="31" type="gear"/>
 <tile id="32" type="pendulum"/>
 <tile id="33" type="piston"/>
 <tile id="34" type="vent"/>
 <tile id="35" type="beetle"/>
 <tile id="36" type="burr"/>
 <tile id="37" type="moth"/>
 <tile id="38" type="hopper"/>
 <tile id="39" type="spider"/>
 <tile id="40" type="boar"/>
 <tile id="41" type="spitter"/>
 <tile id="42" type="air"/>
 <tile id="43" type="air"/>
 <tile id="44" type="air"/>
 <tile id="45" type="air"/>
 <tile id="46" type="air"/>
 <tile id="47" type="air"/>
</tileset>
